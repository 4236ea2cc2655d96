(function_definition name: (_) @name) @definition.function
(class_definition name: (_) @name) @definition.class
(type_alias_statement . (type (identifier) @name) (type) @value) @definition.type
(assignment
  left: (attribute object: (identifier) @owner attribute: (_) @name)
  right: (_) @value
  (#eq? @owner "self")) @definition.field

(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @base))
(decorated_definition definition: (_) @inner) @wrapper
(comment) @comment
(decorator) @decorator
[(import_statement) (import_from_statement)] @import
