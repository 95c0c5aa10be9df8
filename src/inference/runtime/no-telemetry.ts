// ONNX Runtime reports its use unless this is set before its library loads.
process.env.ORT_DISABLE_TELEMETRY = '1';
