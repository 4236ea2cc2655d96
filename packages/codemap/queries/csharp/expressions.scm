[(identifier) "this" "base"] @identifier
(argument name: (_) @ignore)
[
  (member_access_expression expression: _ @inner name: [(identifier) @name (generic_name (identifier) @name)])
  (conditional_access_expression
    condition: _ @inner
    (member_binding_expression name: [(identifier) @name (generic_name (identifier) @name)]))
  (qualified_name qualifier: (_) @inner name: (identifier) @name)
] @member
(invocation_expression function: (_) @inner) @call
(object_creation_expression type: (_) @inner) @call
(element_access_expression expression: (_) @inner) @element
(array_type type: (_) @inner) @list
(generic_name (identifier) @inner (type_argument_list) @items) @generic
[(parenthesized_expression) (await_expression) (nullable_type) (as_expression) (postfix_unary_expression)] @same
(cast_expression type: (_) @inner) @same
[(string_literal) (predefined_type)] @builtin
