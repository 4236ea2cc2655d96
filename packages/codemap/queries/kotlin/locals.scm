[(function_declaration) (secondary_constructor) (lambda_literal) (anonymous_function)] @scope.function
[(class_declaration) (block) (for_statement) (catch_block) (object_literal)] @scope

(property_declaration (variable_declaration (identifier) @name (_)? @type)) @variable
(property_declaration (variable_declaration (identifier) @name) "=" . (_) @value) @variable
(for_statement (variable_declaration (identifier) @name) . (_) @items) @local
(parameter (identifier) @name . (_) @type) @local
(class_parameter (identifier) @name . (_) @type) @local
(lambda_parameters (variable_declaration (identifier) @name (_)? @type) @local)
(multi_variable_declaration (variable_declaration (identifier) @local))
(catch_block (identifier) @local)
(type_parameter (identifier) @name) @local.early
(function_body "=" (_) @return)
