"""Sentry and OpenTelemetry, set up as their docs say. What they would send goes to standard output."""

import json

import sentry_sdk
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from sentry_sdk.transport import Transport

from tests.django_and_drf.settings import *  # noqa: F403


class Printing(Transport):
    def capture_envelope(self, envelope):
        if event := envelope.get_event():
            print("sentry", json.dumps(event), flush=True)


sentry_sdk.init(dsn="http://key@127.0.0.1/1", transport=Printing, traces_sample_rate=1.0)

provider = TracerProvider()
exporter = ConsoleSpanExporter(formatter=lambda span: f"span {span.to_json(indent=None)}\n")
provider.add_span_processor(SimpleSpanProcessor(exporter))
trace.set_tracer_provider(provider)
