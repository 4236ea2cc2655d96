[(identifier) (this) (super)] @identifier
((type_identifier) @identifier (#not-eq? @identifier "var"))
(field_access object: (_) @inner field: (_) @name) @member
[(scoped_type_identifier . (_) @inner (type_identifier) @name .) (method_reference . (_) @inner (identifier) @name .)] @member
(method_invocation object: (_) @owner name: (_) @name) @call
(method_invocation !object name: (_) @name) @call
(object_creation_expression type: (_) @inner) @call
(array_access array: (_) @inner) @element
(array_type element: (_) @inner) @list
(generic_type . (_) @inner (type_arguments) @items) @generic
[(parenthesized_expression) (wildcard)] @same
(cast_expression type: (_) @inner) @same
[(string_literal) (integral_type) (floating_point_type) (boolean_type)] @builtin
