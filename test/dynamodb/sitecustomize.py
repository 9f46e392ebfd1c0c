"""Python runs this before moto starts. It makes one step quicker, and changes no answer.

moto converts a whole item again for each attribute that a query names. The catalogue names dozens,
so reading the demo listings took seconds, and could outlast a call's timeout.
"""

from types import SimpleNamespace

from moto.dynamodb.models.dynamo_type import Item

project = Item.project


def project_converting_once(item, paths):
    values = item.to_regular_json()
    converted = SimpleNamespace(**vars(item), to_regular_json=lambda: values)
    return project(converted, paths)


Item.project = project_converting_once
