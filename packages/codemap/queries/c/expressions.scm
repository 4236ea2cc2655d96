[(identifier) (type_identifier)] @identifier
(field_expression argument: (_) @inner field: (_) @name) @member
(call_expression function: (_) @inner) @call
[(parenthesized_expression) (pointer_expression)] @same
[
  (struct_specifier name: (_) @inner)
  (type_descriptor type: (_) @inner)
  (cast_expression type: (_) @inner)
  (subscript_expression argument: (_) @inner)
] @same
[(string_literal) (primitive_type)] @builtin
