[(method_declaration) (constructor_declaration) (local_function_statement) (lambda_expression)] @scope.function
[(class_declaration) (interface_declaration) (block) (for_statement) (foreach_statement) (catch_clause)] @scope

(variable_declaration type: (_) @type (variable_declarator name: (_) @name (_)? @value) @local)
(foreach_statement type: (implicit_type) left: (identifier) @name right: (_) @items) @local
(foreach_statement type: (_) @type left: (identifier) @local)
[
  (parameter name: (_) @name)
  (catch_declaration name: (_) @name)
  (declaration_expression name: (_) @name)
  (declaration_pattern name: (_) @name)
] @local
(implicit_parameter) @local
(type_parameter name: (_) @name) @local.early
