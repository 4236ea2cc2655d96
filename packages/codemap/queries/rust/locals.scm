[(function_item) (function_signature_item) (closure_expression)] @scope.function
[
  (block)
  (match_arm)
  (if_expression)
  (while_expression)
  (for_expression)
  (impl_item)
  (struct_item)
  (enum_item)
  (trait_item)
  (type_item)
] @scope

(let_declaration pattern: (_) @name) @local
(let_condition pattern: (_) @name) @local
(parameter pattern: (_) @name) @local
(closure_parameters [(identifier) (tuple_pattern) (reference_pattern) (mut_pattern)] @local)
(for_expression pattern: (_) @name value: (_) @items) @local
; A capitalised name in a pattern is a variant or a constant.
(match_pattern . (_) @local (#not-match? @local "^[A-Z]\\w*$"))
(type_parameter name: (_) @name bounds: (_)? @type) @local.early

(tuple_struct_pattern type: (_) @_variant (_) @name (#any-of? @_variant "Some" "Ok")) @pattern.element
(tuple_struct_pattern
  type: (_) @_variant
  (_) @name
  (#not-any-of? @_variant "Some" "Ok")
  (#not-match? @name "^[A-Z]\\w*$")) @pattern.unknown
(tuple_pattern (_) @name (#not-match? @name "^[A-Z]\\w*$")) @pattern.unknown
(slice_pattern (_) @name) @pattern.element
(struct_pattern (field_pattern name: (shorthand_field_identifier) @key @name)) @pattern
(struct_pattern (field_pattern name: (_) @key pattern: (_) @name)) @pattern
[
  (mut_pattern (identifier) @name)
  (ref_pattern (_) @name)
  (reference_pattern (_) @name)
  (captured_pattern . (_) @name)
] @pattern
