package dev.gmpgo.engine.library;

import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Program;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The packages that {@link LibraryBuild} compiled, each read when first asked for. */
final class BuiltinPackages implements PackageStore {
  static final String DECLARATIONS = ".decl";
  static final String CODE = ".code";

  private final Map<String, Declarations> declarations;
  private final Map<String, Program> code = new HashMap<>();
  private long key;

  /** During the build, the {@code known} packages are not resources yet. */
  BuiltinPackages(Map<String, Declarations> known) {
    declarations = new HashMap<>(known);
  }

  @Override
  public boolean has(String path) {
    return find(path) != null;
  }

  @Override
  public Declarations declarations(String path) {
    return Objects.requireNonNull(find(path), path);
  }

  @Override
  public synchronized Program code(String path) {
    Program program = code.get(path);
    if (program == null) {
      program = new Archive(ByteBuffer.wrap(Resources.required(path + CODE)));
      code.put(path, program);
    }
    return program;
  }

  /** One key serves for all, since they only change together. */
  @Override
  public synchronized long exportKey(String path) {
    if (key == 0) {
      key = new Digest().add(Resources.required(OwnSources.INDEX)).value();
    }
    return key;
  }

  @Override
  public long codeKey(String path) {
    return exportKey(path) ^ OwnSources.compilerKey();
  }

  private synchronized @Nullable Declarations find(String path) {
    Declarations found = declarations.get(path);
    if (found == null) {
      byte[] bytes = Resources.find(path + DECLARATIONS);
      if (bytes != null) {
        found = new Declarations(bytes);
        declarations.put(path, found);
      }
    }
    return found;
  }
}
