[(identifier) (type_identifier)] @identifier
(qualified_type package: (_) @identifier)
(keyed_element key: (literal_element (identifier) @ignore))
(selector_expression operand: (_) @inner field: (_) @name) @member
(qualified_type package: (_) @inner name: (_) @name) @member
(call_expression function: (_) @inner) @call
(index_expression operand: (_) @inner) @element
[(slice_type element: (_) @inner) (array_type element: (_) @inner) (map_type value: (_) @inner)] @list
[(pointer_type) (parenthesized_expression) (unary_expression) (type_assertion_expression) (type_constraint)] @same
[
  (composite_literal type: (_) @inner)
  (generic_type type: (_) @inner)
  (function_type result: (_) @inner)
  (slice_expression operand: (_) @inner)
  (expression_list . (_) @inner .)
  (parameter_list . (parameter_declaration type: (_) @inner))
] @same
(call_expression function: (identifier) @_new arguments: (argument_list . (_) @inner) (#any-of? @_new "new" "make")) @same
[(interpreted_string_literal) (raw_string_literal)] @builtin
