package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.List;

/** How the machine holds the values of a type. */
final class Layout {
  private Layout() {}

  static TypeKind typeKind(Type type) {
    Type u = type.underlying();
    if (u instanceof BasicType basic) {
      return basicKind(basic);
    } else if (u instanceof PointerType) {
      return TypeKind.POINTER;
    } else if (u instanceof SliceType) {
      return TypeKind.SLICE;
    } else if (u instanceof StructType) {
      return TypeKind.STRUCT;
    } else if (u instanceof InterfaceType) {
      return TypeKind.INTERFACE;
    } else if (u instanceof ArrayType) {
      return TypeKind.ARRAY;
    } else if (u instanceof MapType) {
      return TypeKind.MAP;
    } else if (u instanceof ChanType) {
      return TypeKind.CHAN;
    } else if (u instanceof FuncType) {
      return TypeKind.FUNC;
    }
    throw new IllegalStateException("no value has the type " + type);
  }

  private static TypeKind basicKind(BasicType basic) {
    return switch (basic.kind()) {
      case BOOL, UNTYPED_BOOL -> TypeKind.BOOL;
      case INT, UNTYPED_INT -> TypeKind.INT;
      case INT8 -> TypeKind.INT8;
      case INT16 -> TypeKind.INT16;
      case INT32, UNTYPED_RUNE -> TypeKind.INT32;
      case INT64 -> TypeKind.INT64;
      case UINT -> TypeKind.UINT;
      case UINT8 -> TypeKind.UINT8;
      case UINT16 -> TypeKind.UINT16;
      case UINT32 -> TypeKind.UINT32;
      case UINT64 -> TypeKind.UINT64;
      case UINTPTR -> TypeKind.UINTPTR;
      case FLOAT32 -> TypeKind.FLOAT32;
      case FLOAT64, UNTYPED_FLOAT -> TypeKind.FLOAT64;
      case COMPLEX64 -> TypeKind.COMPLEX64;
      case COMPLEX128, UNTYPED_COMPLEX -> TypeKind.COMPLEX128;
      case STRING, UNTYPED_STRING -> TypeKind.STRING;
      case UNSAFE_POINTER -> TypeKind.UNSAFE_POINTER;
      case UNTYPED_NIL -> TypeKind.INTERFACE;
      case INVALID -> throw new IllegalStateException("invalid type in a checked program");
    };
  }

  static Element element(Type type) {
    return typeKind(type).element;
  }

  static Kind kind(Type type) {
    return element(type).kind();
  }

  static boolean isAggregate(Type type) {
    return typeKind(type).isAggregate();
  }

  static boolean isInterface(Type type) {
    return typeKind(type) == TypeKind.INTERFACE;
  }

  /** Whether a value may have the word's top bit set without being negative. */
  static boolean isUnsigned64(Type type) {
    return Types.is(type, BasicType.IS_UNSIGNED) && element(type) == Element.I64;
  }

  static String kinds(List<Type> types) {
    StringBuilder kinds = new StringBuilder();
    for (Type type : types) {
      kinds.append(kind(type).letter);
    }
    return kinds.toString();
  }

  static String shape(StructType struct) {
    StringBuilder letters = new StringBuilder();
    for (Type field : Structure.parts(struct)) {
      letters.append(Constant.Shape.letter(typeKind(field)));
    }
    return letters.toString();
  }

  static Signature signature(FuncType type) {
    List<String> structs = new ArrayList<>();
    structs.add(type.results().isEmpty() ? "" : smallShape(type.results().get(0)));
    for (Type param : type.params()) {
      structs.add(smallShape(param));
    }
    return new Signature(kinds(type.params()), kinds(type.results()), structs);
  }

  /** The signature with a receiver, or a func value, as its first parameter. */
  static Signature signature(Type first, FuncType type) {
    return signature(type).withFirst(kind(first), smallShape(first));
  }

  private static String smallShape(Type type) {
    String small = "";
    if (type.underlying() instanceof StructType struct) {
      for (Type field : Structure.parts(struct)) {
        small =
            SmallShapes.withField(small, Constant.Shape.letter(typeKind(field)), smallShape(field));
        if (small.isEmpty()) {
          break;
        }
      }
    }
    return small;
  }

  /** Of the variants .w, .f and .r of an instruction, the one for the type. */
  static int opcode(int wordOpcode, Type type) {
    return Assembler.forKind(wordOpcode, kind(type));
  }

  /** Of the variants .w and .r of an instruction, the one that carries a value of the type. */
  static int carrierOpcode(int wordOpcode, Type type) {
    return kind(type) == Kind.REF ? Assembler.forKind(wordOpcode, Kind.REF) : wordOpcode;
  }

  static Kind carrierKind(Type type) {
    return kind(type) == Kind.REF ? Kind.REF : Kind.WORD;
  }

  /** A value as a map, a channel or an interface carries it. */
  static Node carried(Node value, Type type) {
    return kind(type) == Kind.FLOAT ? op(Op.F_TO_BITS, value) : value;
  }

  /** Undoes {@link #carried}. */
  static Node uncarried(Node carried, Type type) {
    return kind(type) == Kind.FLOAT ? op(Op.BITS_TO_F, carried) : carried;
  }

  /** The type of what a pointer, slice, array or channel holds. */
  static Type elementType(Type container) {
    return Structure.parts(container.underlying()).get(0);
  }
}
