package tls

// The JVM has the processor's instructions for AES-GCM, so TLS prefers it, as under Go.
var hasAESGCMHardwareSupport = true
