"""Turn the pydantic models into the structural OpenAPI schemas that Kubernetes takes."""

import json

from function.api.base import LIST_KEY, REQUIRED, Model
from function.api.parse import children

_KEPT = ("type", "enum", "pattern", "minLength", "maxLength", "minimum", "maximum", "minItems", "maxItems")
_ANYTHING = {"x-kubernetes-preserve-unknown-fields": True}


def structural(model: type[Model]) -> dict:
    """Get a model's schema. It has no defaults, and requires a field only where the Input's defaults cannot reach."""
    root = model.model_json_schema(by_alias=True)
    return _convert(root, root.get("$defs", {}), model, in_list=False)


def default_of(model: type[Model], wire_name: str) -> str:
    """Write a field's default, if it has one worth telling."""
    field = next(field for field in model.model_fields.values() if field.alias == wire_name)
    default = field.get_default(call_default_factory=True)
    if (field.json_schema_extra or {}).get(REQUIRED) or isinstance(default, Model) or default in (None, "", [], {}):
        return ""
    return json.dumps(default)


def _convert(node: dict, definitions: dict, model: type[Model] | None, *, in_list: bool) -> dict:
    if options := node.get("anyOf"):
        node = next(option for option in options if option.get("type") != "null") | node
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | node
    schema = {name: node[name] for name in (*_KEPT, "description", "x-kubernetes-int-or-string") if name in node}
    if "exclusiveMinimum" in node:
        schema |= {"minimum": node["exclusiveMinimum"], "exclusiveMinimum": True}
    if "properties" in node:
        return schema | _object(node, definitions, model, in_list=in_list)
    if node.get("type") == "array":
        schema["items"] = _convert(node["items"], definitions, model, in_list=True) or dict(_ANYTHING)
        if LIST_KEY in node:
            schema |= {"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [node[LIST_KEY]]}
    elif node.get("type") == "object":
        values = next(iter(node.get("patternProperties", {}).values()), node.get("additionalProperties"))
        if isinstance(values, dict) and values:
            schema["additionalProperties"] = _convert(values, definitions, model, in_list=in_list)
        else:
            schema |= _ANYTHING
    return schema


def _object(node: dict, definitions: dict, model: type[Model], *, in_list: bool) -> dict:
    properties = {}
    for name, child in node["properties"].items():
        properties[name] = _convert(child, definitions, children(model)[name], in_list=in_list)
        if default := default_of(model, name):
            properties[name]["description"] += f" Default: {default}."
    schema = {"properties": properties}
    if required := [name for name, child in node["properties"].items() if in_list and child.get(REQUIRED)]:
        schema["required"] = required
    if model.one_of:
        schema["x-kubernetes-validations"] = [
            {
                "rule": " + ".join(f"(has(self.{name}) ? 1 : 0)" for name in group) + " == 1",
                "message": f"set exactly one of {', '.join(group)}",
            }
            for group in model.one_of
        ]
    return schema
