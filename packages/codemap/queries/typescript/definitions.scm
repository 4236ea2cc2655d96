(function_signature name: (_) @name) @definition.function
(abstract_class_declaration name: (_) @name) @definition.class
(interface_declaration name: (_) @name) @definition.interface
(type_alias_declaration name: (_) @name value: (object_type) @body) @definition.type
(type_alias_declaration name: (_) @name) @definition.type
(enum_declaration name: (_) @name) @definition.enum
(enum_body name: (_) @definition.variant)
(enum_assignment name: (_) @name) @definition.variant
(internal_module name: (_) @name) @definition.module
(module name: (_) @name) @definition.module

(method_signature name: (_) @name) @definition.method
(abstract_method_signature name: (_) @name) @definition.method
(public_field_definition name: (_) @name value: [(arrow_function) (function_expression)] @value) @definition.method
(public_field_definition name: (_) @name) @definition.field
(interface_body (property_signature name: (_) @name) @definition.field)
(type_alias_declaration
  value: [
    (object_type (property_signature name: (_) @name) @definition.field)
    (intersection_type (object_type (property_signature name: (_) @name) @definition.field))
  ])
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name) @definition.property
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name) @definition.property

(ambient_declaration (_) @inner) @wrapper
(extends_clause value: (_) @base)
(implements_clause (_) @base)
(extends_type_clause type: (_) @base)
(export_statement "=" (_) @value) @export
