[(namespace_identifier) (this)] @identifier
(qualified_identifier scope: (_) @inner name: (_) @name) @member
(new_expression type: (_) @inner) @call
(template_type name: (_) @inner arguments: (_) @items) @generic
(template_function name: (_) @inner) @same
