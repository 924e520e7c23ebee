package dev.gmpgo.vm.bytecode;

import org.jspecify.annotations.Nullable;

/** An entry of a function's constant pool, which an immediate refers to by its index. */
public sealed interface Constant {
  record Word(long value) implements Constant {}

  record Real(double value) implements Constant {}

  /** A Go string, with one char for each byte. */
  record Text(String bytes) implements Constant {}

  record Type(TypeDesc type) implements Constant {}

  /**
   * A letter for each of a struct's fields, in order, blank fields included: that of its {@link
   * Kind}, or one of the two here for such a reference.
   */
  record Shape(String kinds) implements Constant {
    /** Has an instruction on a field serve any struct, even a view that package unsafe has made. */
    public static final String ANY = "";

    public static final char SLICE = 's';
    public static final char AGGREGATE = 'a';

    /** The letter for a field of such a type. */
    public static char letter(TypeKind type) {
      return type == TypeKind.SLICE
          ? SLICE
          : type.isAggregate() ? AGGREGATE : type.element.kind().letter;
    }

    /** The kinds of the slots that the fields' values take. */
    public static String slotKinds(String shape) {
      return shape.replace(SLICE, Kind.REF.letter).replace(AGGREGATE, Kind.REF.letter);
    }

    public static boolean isReference(char letter) {
      return letter != Kind.WORD.letter && letter != Kind.FLOAT.letter;
    }
  }

  /** A package-level variable. */
  record Global(String symbol, TypeDesc type) implements Constant {}

  /** What a call instruction calls. */
  sealed interface Call extends Constant {
    Signature signature();
  }

  /** A declared function or a function literal, with the signature that its code has. */
  record Callee(String symbol, Signature signature) implements Call {}

  /** A call of a func value, which is the signature's first parameter. */
  record Indirect(Signature signature) implements Call {}

  /**
   * A call through an interface, which is the signature's first parameter. {@code pkgPath} is empty
   * if the name is exported.
   *
   * @param type the method's func type, which tells apart the methods of one name that a type has
   *     had at a prompt. It is optional, and is not stored
   */
  record Selector(String name, String pkgPath, Signature signature, @Nullable TypeDesc type)
      implements Call {
    public Selector(String name, String pkgPath, Signature signature) {
      this(name, pkgPath, signature, null);
    }
  }
}
