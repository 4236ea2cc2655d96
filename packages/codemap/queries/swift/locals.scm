[(function_declaration) (protocol_function_declaration) (init_declaration) (lambda_literal)] @scope.function
[(class_declaration) (statements) (for_statement) (if_statement)] @scope

(property_declaration (pattern bound_identifier: (_) @name) (type_annotation)? @type (computed_property)? @body) @variable
(parameter (simple_identifier) @name . ":" (_) @type .) @local
(lambda_parameter (simple_identifier) @local)
(for_statement item: (pattern bound_identifier: (_) @name) collection: (_) @items) @local
(if_statement bound_identifier: (_) @local . "=" . (_) @value)
(guard_statement bound_identifier: (_) @local . "=" . (_) @value)
(type_parameter . (type_identifier) @name) @local.early
