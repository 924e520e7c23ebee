package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.Unit;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A package from outside the library, with the bytecode that was made of it.
 *
 * @param mentions the symbols of the functions and variables that its code needs, and after a dot
 *     the methods that it calls through interfaces; a line each
 * @param locatesParts see {@link dev.gmpgo.compiler.check.Checker#locatesParts}
 */
public record CompiledPackage(
    SourcePackage source, Program code, String mentions, boolean locatesParts) {
  static CompiledPackage of(SourcePackage source, Unit unit, boolean locatesParts) {
    return new CompiledPackage(source, unit, mentionsOf(unit), locatesParts);
  }

  public boolean names(String symbol) {
    return mentions.contains("\n" + symbol + "\n");
  }

  /** As the cache holds one: a flag, the length of the mentions, they, and an archive. */
  byte[] toBytes() {
    byte[] text = mentions.getBytes(UTF_8);
    byte[] archive = Archive.write(List.of((Unit) code));
    ByteBuffer out = ByteBuffer.allocate(1 + Integer.BYTES + text.length + archive.length);
    return out.put((byte) (locatesParts ? 1 : 0))
        .putInt(text.length)
        .put(text)
        .put(archive)
        .array();
  }

  static CompiledPackage read(SourcePackage source, byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    boolean locatesParts = in.get() != 0;
    int length = in.getInt();
    String mentions = new String(bytes, in.position(), length, UTF_8);
    Archive code = new Archive(in.position(in.position() + length));
    return new CompiledPackage(source, code, mentions, locatesParts);
  }

  static String mentionsOf(Unit unit) {
    Set<String> symbols = new LinkedHashSet<>();
    for (Code function : unit.functions()) {
      for (Constant constant : function.constants) {
        if (constant instanceof Constant.Global global) {
          symbols.add(global.symbol());
        } else if (constant instanceof Constant.Callee callee) {
          symbols.add(callee.symbol());
        } else if (constant instanceof Constant.Selector selector) {
          symbols.add("." + selector.name());
        }
      }
    }
    if (UnicodeTables.areNamedIn(unit)) {
      symbols.add(UnicodeTables.INITIALIZER);
    }
    return "\n" + String.join("\n", symbols) + "\n";
  }
}
