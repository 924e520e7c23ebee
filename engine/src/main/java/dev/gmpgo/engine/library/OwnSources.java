package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Our Go source, as {@link OwnSourcesWriter} left it among the resources, to be compiled with Go's.
 */
public final class OwnSources {
  /** A line for each package: its path, the digest of its files, and its {@link Role}. */
  static final String INDEX = "sources.txt";

  /** The digest of the classes that decide what source compiles to. */
  static final String COMPILER_KEY = "compiler.key";

  /** Likewise of those that decide what bytecode is translated to, and that this calls. */
  static final String TRANSLATOR_KEY = "translator.key";

  /** A package's files: the name, the length and the bytes of each. */
  static final String FILES = ".src";

  static final String OVERLAY_PREFIX = "overlay/";

  private static final long COMPILER = ByteBuffer.wrap(Resources.required(COMPILER_KEY)).getLong();

  enum Role {
    STANDS_IN,
    /** It is used where Go has no such package, and its overlay always. */
    YIELDS
  }

  private record Entry(long key, Role role) {}

  private final Map<String, Entry> entries = new HashMap<>();

  OwnSources() {
    for (String line : new String(Resources.required(INDEX), UTF_8).split("\n", -1)) {
      String[] words = line.split(" ", -1);
      entries.put(words[0], new Entry(Long.parseLong(words[1]), Role.valueOf(words[2])));
    }
  }

  /** Part of the key of whatever this build of gmpgo compiles. */
  public static long compilerKey() {
    return COMPILER;
  }

  /** Part of the key of whatever it translates. */
  public static long translatorKey() {
    return ByteBuffer.wrap(Resources.required(TRANSLATOR_KEY)).getLong();
  }

  boolean has(String path) {
    return entries.containsKey(path);
  }

  boolean standsIn(String path) {
    Entry entry = entries.get(path);
    return entry != null && entry.role == Role.STANDS_IN;
  }

  long key(String path) {
    Entry entry = entries.get(path);
    return entry == null ? 0 : entry.key;
  }

  List<SourceFile> builtin(String path) {
    return files(path, /* ofOverlay= */ false);
  }

  List<SourceFile> overlay(String path) {
    return files(path, /* ofOverlay= */ true);
  }

  private List<SourceFile> files(String path, boolean ofOverlay) {
    List<SourceFile> files = new ArrayList<>();
    byte[] all = has(path) ? Resources.required(path + FILES) : new byte[0];
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(all))) {
      while (in.available() > 0) {
        String name = in.readUTF();
        byte[] bytes = in.readNBytes(in.readInt());
        if (name.startsWith(OVERLAY_PREFIX) == ofOverlay) {
          files.add(SourceFile.of(name, bytes));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
