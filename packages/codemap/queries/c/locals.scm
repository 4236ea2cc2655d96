(function_definition) @scope.function
[(compound_statement) (for_statement) (preproc_function_def)] @scope

(declaration declarator: (init_declarator value: (_) @value) @name) @variable
(declaration declarator: (_) @name) @variable
(function_definition declarator: [
  (function_declarator parameters: (parameter_list (parameter_declaration declarator: (_) @name) @local))
  (_ (function_declarator parameters: (parameter_list (parameter_declaration declarator: (_) @name) @local)))
])
(parameter_declaration declarator: (_) @ignore)
(preproc_params (_) @local)
