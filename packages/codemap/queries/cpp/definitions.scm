(class_specifier name: (_) @name body: (_)) @definition.class
(namespace_definition name: (_) @name) @definition.module
(alias_declaration name: (_) @name) @definition.type
(concept_definition name: (_) @name) @definition.type

(base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base)
(template_declaration parameters: (_) (_) @inner .) @wrapper
