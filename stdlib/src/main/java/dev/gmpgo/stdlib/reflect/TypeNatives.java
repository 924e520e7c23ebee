package dev.gmpgo.stdlib.reflect;

import dev.gmpgo.vm.bytecode.TypeDesc.Direction;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.type.Method;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What package reflect asks of types. Its Go half has checked each kind and index. */
public final class TypeNatives {
  private TypeNatives() {}

  /** One machine's {@code reflect.rtype} for each type, so that they compare as pointers. */
  private static final class Mirrors {
    static final Function<Machine, Mirrors> FACTORY =
        new Function<>() {
          @Override
          public Mirrors apply(Machine machine) {
            return new Mirrors();
          }
        };

    /** By type id. Written again after each new entry, to publish it. */
    private volatile @Nullable Struct[] known = new Struct[0];

    Struct of(Type type) {
      @Nullable Struct[] mirrors = known;
      Struct mirror = type.id < mirrors.length ? mirrors[type.id] : null;
      return mirror != null && mirror.getRef(0) != null ? mirror : add(type);
    }

    private synchronized Struct add(Type type) {
      @Nullable Struct[] mirrors =
          type.id < known.length ? known : Arrays.copyOf(known, 2 * type.id + 1);
      Struct mirror = mirrors[type.id];
      if (mirror == null) {
        mirror = (Struct) Values.zero(type.types.named("reflect.rtype"));
        mirror.setRef(0, type);
        mirrors[type.id] = mirror;
      }
      known = mirrors;
      return mirror;
    }
  }

  public static Struct mirror(Context context, Type type) {
    return context.service(Mirrors.class, Mirrors.FACTORY).of(type);
  }

  public static Str kindName(int kind) {
    return Str.of(TypeKind.of(kind).goName);
  }

  public static int kindOf(Type type) {
    return type.kind.ordinal();
  }

  public static Str spelling(Type type) {
    return Str.of(type.toString());
  }

  public static Str nameOf(Type type) {
    return Str.of(type.name());
  }

  public static Str pkgPathOf(Type type) {
    return Str.of(type.pkgPath());
  }

  public static long sizeOf(Type type) {
    return type.storage().sizeBytes;
  }

  public static int alignOf(Type type) {
    return type.storage().alignBytes;
  }

  public static Type underlyingOf(Type type) {
    return type.underlying();
  }

  public static Type elemOf(Type type) {
    return type.elem();
  }

  public static Type keyOf(Type type) {
    return type.key();
  }

  public static long lengthOf(Type type) {
    return type.length();
  }

  public static int directionOf(Type type) {
    return switch (type.direction()) {
      case RECEIVE -> 1;
      case SEND -> 2;
      case BOTH -> 3;
    };
  }

  public static boolean isComparable(Type type) {
    return type.storage().comparable;
  }

  public static boolean isPointerShaped(Type type) {
    return type.storage().isPointerShaped();
  }

  public static boolean hasAnyMethod(Type type) {
    return !type.methods().isEmpty();
  }

  public static boolean satisfies(Type type, Type iface) {
    return type.implementsInterface(iface);
  }

  public static boolean assignable(Type from, Type to) {
    if (from == to) {
      return true;
    } else if (to.kind == TypeKind.INTERFACE) {
      return from.implementsInterface(to);
    } else if (from.kind != to.kind || !(from.name().isEmpty() || to.name().isEmpty())) {
      return false;
    }
    return from.underlying() == to.underlying()
        || (from.kind == TypeKind.CHAN
            && from.direction() == Direction.BOTH
            && from.elem() == to.elem());
  }

  public static int fieldCount(Type type) {
    return type.fieldCount();
  }

  public static Type fieldType(Type type, int i) {
    return type.field(i).type();
  }

  public static Str fieldName(Type type, int i) {
    return Str.of(type.field(i).name());
  }

  public static int fieldNamed(Type type, @Nullable Str name) {
    String wanted = Str.text(name);
    for (int i = 0; i < type.fieldCount(); i++) {
      if (type.field(i).name().equals(wanted)) {
        return i;
      }
    }
    return -1;
  }

  public static Str fieldPkgPath(Type type, int i) {
    return Str.of(type.field(i).pkgPath());
  }

  public static Str fieldTag(Type type, int i) {
    return Str.ofLatin1(type.field(i).tag());
  }

  public static long fieldOffset(Type type, int i) {
    return type.storage().offsets[i];
  }

  public static boolean isExported(Type type, int i) {
    return type.field(i).pkgPath().isEmpty();
  }

  public static boolean isEmbedded(Type type, int i) {
    return type.field(i).embedded();
  }

  public static int paramCount(Type type) {
    return type.params().size();
  }

  public static Type paramType(Type type, int i) {
    return type.params().get(i);
  }

  public static int resultCount(Type type) {
    return type.results().size();
  }

  public static Type resultType(Type type, int i) {
    return type.results().get(i);
  }

  public static boolean isVariadic(Type type) {
    return type.isVariadic();
  }

  public static int methodCount(Type type) {
    List<Method> methods = type.methods();
    int count = methods.size();
    while (type.kind != TypeKind.INTERFACE && count > 0 && !methods.get(count - 1).isExported()) {
      count--;
    }
    return count;
  }

  public static int methodNamed(Type type, @Nullable Str name) {
    String wanted = Str.text(name);
    int count = methodCount(type);
    for (int i = 0; i < count; i++) {
      if (type.methods().get(i).name.equals(wanted)) {
        return i;
      }
    }
    return -1;
  }

  public static Str methodName(Type type, int i) {
    return Str.of(type.methods().get(i).name);
  }

  public static Str methodPkgPath(Type type, int i) {
    return Str.of(type.methods().get(i).pkgPath);
  }

  public static Type methodType(Type type, int i) {
    return type.methods().get(i).type();
  }

  public static Type pointerType(Type elem) {
    return elem.types.pointerTo(elem);
  }

  public static Type sliceType(Type elem) {
    return elem.types.sliceOf(elem);
  }

  public static Type arrayType(Type elem, long length) {
    return elem.types.arrayOf(elem, length);
  }

  public static Type mapType(Type key, Type elem) {
    return elem.types.mapOf(key, elem);
  }

  public static Type chanType(int direction, Type elem) {
    return elem.types.chanOf(Direction.values()[direction - 1], elem);
  }

  public static Type funcType(
      Context context,
      @Reads @Nullable Slice params,
      @Reads @Nullable Slice results,
      boolean variadic) {
    return typesOf(context).funcOf(listOf(params), listOf(results), variadic);
  }

  public static Type structType(
      Context context,
      @Reads @Nullable Slice names,
      @Reads @Nullable Slice pkgPaths,
      @Reads @Nullable Slice tags,
      @Reads @Nullable Slice types,
      @Reads @Nullable Slice embedded) {
    List<Field> fields = new ArrayList<>();
    for (Type type : listOf(types)) {
      int i = fields.size();
      Str tag = stringAt(tags, i);
      fields.add(
          new Field(
              stringAt(names, i).toString(),
              stringAt(pkgPaths, i).toString(),
              type,
              new String(tag.bytes, tag.offset, tag.length, StandardCharsets.ISO_8859_1),
              Slice.getWord(embedded, i, TypeKind.BOOL.element) != 0));
    }
    return typesOf(context).structOf(fields);
  }

  private static Types typesOf(Context context) {
    return context.machine.image().types;
  }

  private static Str stringAt(@Nullable Slice strings, int i) {
    return Str.orEmpty((Str) Slice.getRef(strings, i));
  }

  private static List<Type> listOf(@Nullable Slice handles) {
    List<Type> types = new ArrayList<>();
    for (int i = 0; i < Slice.len(handles); i++) {
      types.add((Type) Values.nonNil(Slice.getRef(handles, i)));
    }
    return types;
  }
}
