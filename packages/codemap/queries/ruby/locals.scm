[(method) (singleton_method)] @scope.function
[(block) (do_block) (lambda)] @scope

(assignment left: (identifier) @name right: (_) @value) @local
(operator_assignment left: (identifier) @name right: (_) @value) @local
[
  (method_parameters (identifier) @local)
  (block_parameters (identifier) @local)
  (lambda_parameters (identifier) @local)
  (destructured_parameter (identifier) @local)
  (left_assignment_list (identifier) @local)
  (exception_variable (identifier) @local)
  (for pattern: (identifier) @local)
  (optional_parameter name: (_) @local)
  (keyword_parameter name: (_) @local)
  (splat_parameter name: (_) @local)
  (hash_splat_parameter name: (_) @local)
  (block_parameter name: (_) @local)
]
