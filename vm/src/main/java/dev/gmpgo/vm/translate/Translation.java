package dev.gmpgo.vm.translate;

import java.util.List;

/**
 * A translated class, with what it needs beside its file.
 *
 * @param constants the values of its static fields
 * @param spills the classes that it calls to spill, which are not yet written
 * @param cutPc see {@link dev.gmpgo.vm.link.Resumption#cutPc}
 */
record Translation(byte[] classFile, List<Object> constants, List<SpillClass> spills, int cutPc) {
  static final int UNCUT = -1;

  Translation cutAt(int pc) {
    return new Translation(classFile, constants, spills, pc);
  }
}
