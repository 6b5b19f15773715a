"""The process: uvicorn in front, Django on a few threads, and waiting responses on the event loop."""
