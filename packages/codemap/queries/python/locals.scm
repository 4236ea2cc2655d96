[(function_definition) (lambda)] @scope.function
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope

(assignment left: (_) @name right: (_) @value) @variable
(assignment left: (_) @name !right) @variable
(named_expression name: (_) @name) @local
(for_statement left: (_) @name right: (_) @items) @local
(for_in_clause left: (_) @name right: (_) @items) @local
(as_pattern . (_) @value alias: (as_pattern_target (_) @name)) @local
(parameters [(identifier) (list_splat_pattern) (dictionary_splat_pattern)] @local)
(lambda_parameters [(identifier) (list_splat_pattern) (dictionary_splat_pattern)] @local)
(typed_parameter . (_) @name) @local
(default_parameter name: (_) @name) @local
(typed_default_parameter name: (_) @name) @local

(pattern_list (_) @name) @pattern.unknown
(tuple_pattern (_) @name) @pattern.unknown
(list_pattern (_) @name) @pattern.unknown
(list_splat_pattern (_) @name) @pattern.unknown
(dictionary_splat_pattern (_) @name) @pattern.unknown

(return_statement (_) @return)
