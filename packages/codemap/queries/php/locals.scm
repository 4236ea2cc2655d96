[(function_definition) (method_declaration) (anonymous_function) (arrow_function)] @scope.function
(anonymous_class) @scope

(assignment_expression left: (variable_name) @name right: (_) @value) @local
[(simple_parameter name: (_) @name) (property_promotion_parameter name: (_) @name)] @local
(catch_clause type: (type_list . (_) @type) name: (_) @local)
