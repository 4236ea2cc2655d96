[(identifier) (type_identifier) (self) (crate) (super)] @identifier
((metavariable) @identifier (#eq? @identifier "$crate"))
(lifetime) @ignore
(token_tree_pattern) @ignore
(token_tree) @tokens

(field_expression value: (_) @inner field: (_) @name) @member
(scoped_identifier path: (_) @inner name: (_) @name) @member
(scoped_type_identifier path: (_) @inner name: (_) @name) @member
(call_expression function: (_) @inner) @call
(macro_invocation macro: [(identifier) @name (scoped_identifier name: (_) @name)]) @call.macro
[(try_expression (_) @inner) (index_expression . (_) @inner)] @element
(generic_type type: (_) @inner type_arguments: (_) @items) @generic
(array_type element: (_) @inner) @list
[
  (reference_type)
  (pointer_type)
  (dynamic_type)
  (abstract_type)
  (reference_expression)
  (unary_expression)
  (await_expression)
  (parenthesized_expression)
  (type_cast_expression)
  (unsafe_block)
  (block)
] @same
[(struct_expression name: (_) @inner) (generic_function function: (_) @inner)] @same
; `Box::new(x)` has the methods of `x`.
(call_expression
  function: (scoped_identifier) @_wrap
  arguments: (arguments . (_) @inner .)
  (#any-of? @_wrap "Box::new" "Box::pin" "Arc::new" "Arc::clone" "Rc::new" "Rc::clone" "Pin::new")) @same
[(trait_bounds) (bounded_type)] @union
[(primitive_type) (string_literal)] @builtin
