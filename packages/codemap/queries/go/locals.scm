[(function_declaration) (method_declaration) (func_literal)] @scope.function
[
  (block)
  (if_statement)
  (for_statement)
  (expression_switch_statement)
  (type_switch_statement)
  (expression_case)
  (type_case)
  (communication_case)
  (function_type)
  (method_elem)
] @scope

(const_spec name: (identifier) @name) @variable.constant
(var_spec name: (identifier) @name) @variable
(short_var_declaration left: (expression_list . (_) @name) right: (expression_list . (_) @value)) @local
(short_var_declaration left: (expression_list (_) @name)) @local
(range_clause left: (expression_list (_) (_) @name) ":=" right: (_) @items) @local
(range_clause left: (expression_list (_) @name) ":=") @local
(receive_statement left: (expression_list (_) @name) ":=" right: (_) @value) @local
(type_switch_statement alias: (expression_list (_) @local))
(parameter_declaration name: (_) @name) @local
(variadic_parameter_declaration name: (_) @local)
(type_parameter_declaration name: (_) @name) @local.early
