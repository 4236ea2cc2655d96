[(name) (variable_name) (relative_scope)] @identifier
[(variable_name) (namespace_name)] @ignore
(argument name: (_) @ignore)
[
  (member_access_expression object: (_) @inner name: (name) @name)
  (nullsafe_member_access_expression object: (_) @inner name: (name) @name)
  (class_constant_access_expression . (_) @inner (name) @name .)
] @member
[
  (member_call_expression object: (_) @owner name: (name) @name)
  (nullsafe_member_call_expression object: (_) @owner name: (name) @name)
  (scoped_call_expression scope: (_) @owner name: (name) @name)
] @call
(function_call_expression function: (_) @inner) @call
(object_creation_expression . [(name) (qualified_name)] @inner) @call
[(named_type) (optional_type) (qualified_name) (parenthesized_expression)] @same
(union_type) @union
[(string) (encapsed_string) (array_creation_expression)] @builtin
