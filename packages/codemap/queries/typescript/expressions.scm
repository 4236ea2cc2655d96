[(type_identifier) (this_type)] @identifier
(nested_type_identifier module: (_) @inner name: (_) @name) @member
(nested_identifier object: (_) @inner property: (_) @name) @member
(lookup_type . (_) @inner (literal_type (string) @name)) @member
(lookup_type . (_) @inner (predefined_type)) @element
(generic_type name: (_) @inner type_arguments: (_) @items) @generic
(new_expression constructor: (_) @inner type_arguments: (_) @items) @generic
(array_type (_) @inner) @list
[
  (type_annotation)
  (parenthesized_type)
  (readonly_type)
  (type_query)
  (function_type)
  (as_expression)
  (non_null_expression)
] @same
(as_expression (_) @inner "const") @same
(satisfies_expression . (_) @inner) @same
[(union_type) (intersection_type)] @union
(object_type) @record
((predefined_type) @builtin (#not-any-of? @builtin "any" "unknown"))
