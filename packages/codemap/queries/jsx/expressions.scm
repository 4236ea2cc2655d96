; A lower-case tag is an HTML element, and no use of a name.
([(jsx_opening_element name: (_) @inner) (jsx_self_closing_element name: (_) @inner)] @call
  (#not-match? @inner "^[a-z][^.]*$"))
([(jsx_opening_element name: (identifier) @ignore) (jsx_self_closing_element name: (identifier) @ignore)]
  (#match? @ignore "^[a-z]"))
(jsx_closing_element) @ignore
