"""The adapter in 8 bits on ONNX Runtime, which is faster than torch on a CPU and spares importing it.

The `.onnx` files hold no weights. They are exported from the torch modules, by

    python -m ensue.reasoning.story.neural.int8.export
"""
