(function_declaration name: (_) @name result: (_)? @type) @definition.function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name
  result: (_)? @type) @definition.method
(type_spec name: (_) @name type: (struct_type (field_declaration_list) @body)) @definition.struct
(type_spec name: (_) @name type: (interface_type)) @definition.interface
(type_spec name: (_) @name) @definition.type
(type_alias name: (_) @name) @definition.type
(method_elem name: (_) @name result: (_)? @type) @definition.method
(type_spec type: (struct_type (field_declaration_list (field_declaration name: (_) @name) @definition.field)))

(type_spec type: (struct_type (field_declaration_list (field_declaration !name type: (_) @base))))
(type_spec type: (interface_type (type_elem . (_) @base .)))
([(type_declaration (_) @inner) (const_declaration (_) @inner) (var_declaration (_) @inner)] @wrapper
  (#not-match? @wrapper "^\\w+\\s*\\("))
(comment) @comment

(package_clause (_) @package)
(import_spec) @import
(import_declaration (import_spec) @inner) @wrapper
