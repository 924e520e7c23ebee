package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.LibrarySource;
import dev.gmpgo.engine.load.StandardPackages;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The compiled library, each package of which is read when first asked for. Thread-safe. */
public final class Library implements StandardPackages {
  static final String FOLDER = "dev/gmpgo/engine/library/";
  static final String DECLARATIONS = ".decl";
  static final String CODE = ".code";

  private final Map<String, Declarations> declarations = new HashMap<>();
  private final Map<String, Program> code = new HashMap<>();
  private @Nullable GoApi goApi;

  /** The library that was built with this program. */
  public Library() {}

  /** A library under construction, some of whose packages are not resources yet. */
  Library(Map<String, Declarations> known) {
    declarations.putAll(known);
  }

  /** The name of a library package: {@code rand} for math/rand and for math/rand/v2. */
  public static String packageName(String path) {
    int end = path.length() - (path.endsWith("/v2") ? "/v2".length() : 0);
    return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
  }

  @Override
  public boolean has(String path) {
    return find(path) != null;
  }

  @Override
  public boolean goHas(String path) {
    return !goApi().names(path).isEmpty();
  }

  public synchronized GoApi goApi() {
    if (goApi == null) {
      goApi = new GoApi(new String(required("go-api.txt"), UTF_8));
    }
    return goApi;
  }

  LibrarySource declarations(String path) {
    return get(path);
  }

  public List<String> imports(String path) {
    return get(path).imports();
  }

  public synchronized Program code(String path) {
    Program program = code.get(path);
    if (program == null) {
      program = new Archive(ByteBuffer.wrap(required(path + CODE)));
      code.put(path, program);
    }
    return program;
  }

  private Declarations get(String path) {
    Declarations found = find(path);
    if (found == null) {
      throw new IllegalStateException("the library has no package " + path);
    }
    return found;
  }

  private synchronized @Nullable Declarations find(String path) {
    Declarations found = declarations.get(path);
    if (found == null) {
      byte[] bytes = resource(path + DECLARATIONS);
      if (bytes != null) {
        found = new Declarations(bytes);
        declarations.put(path, found);
      }
    }
    return found;
  }

  private static byte[] required(String name) {
    byte[] bytes = resource(name);
    if (bytes == null) {
      throw new IllegalStateException("the build did not make the library's " + name);
    }
    return bytes;
  }

  /** Asks the module, since a class loader would first search the whole JDK. */
  private static byte @Nullable [] resource(String name) {
    try (InputStream in = Library.class.getModule().getResourceAsStream(FOLDER + name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
