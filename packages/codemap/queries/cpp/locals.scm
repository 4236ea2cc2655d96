(lambda_expression) @scope.function
[(for_range_loop) (catch_clause)] @scope

(for_range_loop type: (placeholder_type_specifier) declarator: (_) @name right: (_) @items) @local
(for_range_loop type: (_) @type declarator: (_) @local)
(optional_parameter_declaration declarator: (_) @ignore)
(function_definition
  declarator: (function_declarator
    parameters: (parameter_list (optional_parameter_declaration declarator: (_) @name) @local)))
(abstract_function_declarator parameters: (parameter_list (parameter_declaration declarator: (_) @name) @local))
(catch_clause parameters: (parameter_list (parameter_declaration declarator: (_) @name) @local))
