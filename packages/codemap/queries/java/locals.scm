[(method_declaration) (constructor_declaration) (lambda_expression)] @scope.function
[
  (class_declaration)
  (interface_declaration)
  (block)
  (for_statement)
  (enhanced_for_statement)
  (catch_clause)
  (try_with_resources_statement)
  (object_creation_expression)
] @scope

(local_variable_declaration declarator: (variable_declarator name: (_) @name value: (_)? @value)) @local
(enhanced_for_statement type: (_) @_var name: (_) @name value: (_) @items (#eq? @_var "var")) @local
(enhanced_for_statement type: (_) @type name: (_) @local)
[(formal_parameter name: (_) @name) (resource name: (_) @name)] @local
(spread_parameter (variable_declarator name: (_) @local))
(catch_formal_parameter (catch_type . (_) @type) name: (_) @local)
(instanceof_expression right: (_) @type name: (_) @local)
(lambda_expression parameters: [(identifier) @local (inferred_parameters (_) @local)])
(type_parameter (type_identifier) @name (type_bound . (_) @type)?) @local.early
