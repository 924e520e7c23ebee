package dev.gmpgo.vm;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The world as one run's program finds it. The machine writes to the streams from any thread,
 * flushes what it writes itself, and closes none.
 *
 * @param args begins with the program's name
 * @param ownsProcess whether the JVM runs nothing else, so that its signals are the program's
 */
public record Config(
    List<String> args,
    Map<String, String> env,
    Path workingDirectory,
    InputStream stdin,
    OutputStream stdout,
    OutputStream stderr,
    boolean filesAllowed,
    boolean networkAllowed,
    boolean processesAllowed,
    boolean ownsProcess) {}
