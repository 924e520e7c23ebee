package dev.gmpgo.compiler.ir;

import dev.gmpgo.vm.bytecode.Kind;

/** A slot of the frame. */
public record Local(int slot, Kind kind) {}
