[
  (class_declaration)
  (abstract_class_declaration)
  (interface_declaration)
  (type_alias_declaration)
  (function_signature)
  (method_signature)
  (abstract_method_signature)
  (function_type)
  (constructor_type)
  (call_signature)
  (construct_signature)
  (index_signature)
] @scope

; The first parameter of `items.forEach((item) => …)` is one of the items.
(call_expression
  function: (member_expression object: (_) @items property: (_) @_method)
  arguments: (arguments
    .
    (arrow_function [parameter: (_) @local parameters: (formal_parameters . (required_parameter pattern: (_) @name !type) @local)]))
  (#any-of? @_method "forEach" "map" "flatMap" "filter" "find" "findLast" "findIndex" "some" "every"))
(required_parameter pattern: (_) @name) @local
(optional_parameter pattern: (_) @name) @local
(index_signature name: (_) @local)
(type_parameter name: (_) @name constraint: (constraint (_) @type)) @local
(type_parameter name: (_) @name) @local
