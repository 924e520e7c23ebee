package dev.gmpgo.vm.type;

import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeDesc.Direction;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes and interns the types of one image. Any thread may ask, also for types made by reflect. */
public final class Types {
  public final Layouts layouts;
  private final Program program;

  /** By a key that spells a type's own level, with its components as their ids. */
  private final Map<String, Type> interned = new HashMap<>();

  private int interfaceCount;

  public Types(Program program, Layouts layouts) {
    this.program = program;
    this.layouts = layouts;
  }

  public Type of(TypeDesc desc) {
    if (desc instanceof TypeDesc.Basic basic) {
      return basic(basic.kind());
    } else if (desc instanceof TypeDesc.Named named) {
      return named(named.symbol());
    } else if (desc instanceof TypeDesc.Pointer pointer) {
      return pointerTo(of(pointer.elem()));
    } else if (desc instanceof TypeDesc.Slice slice) {
      return sliceOf(of(slice.elem()));
    } else if (desc instanceof TypeDesc.Array array) {
      return arrayOf(of(array.elem()), array.length());
    } else if (desc instanceof TypeDesc.Map map) {
      return mapOf(of(map.key()), of(map.elem()));
    } else if (desc instanceof TypeDesc.Chan chan) {
      return chanOf(chan.direction(), of(chan.elem()));
    } else if (desc instanceof TypeDesc.Func func) {
      return funcOf(all(func.params()), all(func.results()), func.variadic());
    } else if (desc instanceof TypeDesc.Struct struct) {
      List<Field> fields = new ArrayList<>();
      for (TypeDesc.Field f : struct.fields()) {
        fields.add(new Field(f.name(), f.pkgPath(), of(f.type()), f.tag(), f.embedded()));
      }
      return structOf(fields);
    }
    return interfaceOf(((TypeDesc.Interface) desc).methods());
  }

  /** Spells a type for bytecode that is assembled at run time. The inverse of {@link #of}. */
  public static TypeDesc describe(Type type) {
    if (type.definition != null) {
      return new TypeDesc.Named(type.definition.symbol());
    }
    return switch (type.kind) {
      case POINTER -> new TypeDesc.Pointer(describe(type.elem()));
      case SLICE -> new TypeDesc.Slice(describe(type.elem()));
      case ARRAY -> new TypeDesc.Array(describe(type.elem()), type.length());
      case MAP -> new TypeDesc.Map(describe(type.key()), describe(type.elem()));
      case CHAN -> new TypeDesc.Chan(type.direction(), describe(type.elem()));
      case FUNC ->
          new TypeDesc.Func(
              describeAll(type.params()), describeAll(type.results()), type.isVariadic());
      case STRUCT -> {
        List<TypeDesc.Field> fields = new ArrayList<>();
        for (Field f : type.fields()) {
          fields.add(
              new TypeDesc.Field(f.name(), f.pkgPath(), describe(f.type()), f.tag(), f.embedded()));
        }
        yield new TypeDesc.Struct(fields);
      }
      case INTERFACE -> {
        List<TypeDesc.Method> methods = new ArrayList<>();
        for (Method m : type.methods()) {
          TypeDesc.Func func = (TypeDesc.Func) describe(m.type());
          methods.add(new TypeDesc.Method(m.name, m.pkgPath, m.pkgName(), func));
        }
        yield new TypeDesc.Interface(methods);
      }
      default -> new TypeDesc.Basic(type.kind);
    };
  }

  public Type basic(TypeKind kind) {
    return composite(kind, List.of(), 0, Direction.BOTH);
  }

  /** The defined type with this symbol, which some linked unit must define. */
  public synchronized Type named(String symbol) {
    String key = "=".concat(symbol);
    Type known = interned.get(key);
    if (known != null) {
      return known;
    }
    TypeDef definition = symbol.equals("error") ? errorDefinition() : program.type(symbol);
    if (definition == null) {
      throw new IllegalStateException("no unit defines the type " + symbol);
    }
    return intern(key, kindOf(definition.underlying()), null, definition);
  }

  /**
   * Gives a defined type other methods, as a prompt does, and so every type that embeds it. No
   * goroutine may be running.
   */
  public synchronized void replaceMethods(TypeDef after) {
    named(after.symbol()).definition = after;
    for (Type type : interned.values()) {
      type.forgetMethods();
    }
  }

  /** The method set that the type would have if some types had other definitions. */
  public synchronized List<Method> methodsGiven(Type type, Map<Type, TypeDef> definitions) {
    return MethodSets.of(type, definitions);
  }

  public Type pointerTo(Type elem) {
    Type known = elem.pointer;
    if (known == null) {
      known = composite(TypeKind.POINTER, List.of(elem), 0, Direction.BOTH);
      elem.pointer = known;
    }
    return known;
  }

  public Type sliceOf(Type elem) {
    return composite(TypeKind.SLICE, List.of(elem), 0, Direction.BOTH);
  }

  public Type arrayOf(Type elem, long length) {
    return composite(TypeKind.ARRAY, List.of(elem), length, Direction.BOTH);
  }

  public Type mapOf(Type key, Type elem) {
    return composite(TypeKind.MAP, List.of(elem, key), 0, Direction.BOTH);
  }

  public Type chanOf(Direction direction, Type elem) {
    return composite(TypeKind.CHAN, List.of(elem), 0, direction);
  }

  public Type funcOf(List<Type> params, List<Type> results, boolean variadic) {
    return intern(
        (variadic ? "variadic" : "func") + ids(params) + ">" + ids(results),
        TypeKind.FUNC,
        new Type.Parts(
            List.copyOf(params),
            List.copyOf(results),
            variadic,
            0,
            Direction.BOTH,
            List.of(),
            List.of()),
        null);
  }

  public Type structOf(List<Field> fields) {
    StringBuilder key = new StringBuilder("struct");
    for (Field field : fields) {
      key.append(' ').append(field.pkgPath()).append('.').append(field.name());
      key.append(field.embedded() ? '=' : ':').append(field.type().id);
      key.append('/').append(field.tag().length()).append('/').append(field.tag());
    }
    return withMembers(key, TypeKind.STRUCT, List.copyOf(fields), List.of());
  }

  private Type interfaceOf(List<TypeDesc.Method> declared) {
    List<Method> methods = new ArrayList<>();
    for (TypeDesc.Method method : declared) {
      methods.add(new Method(this, method, null, false, new int[0]));
    }
    Collections.sort(methods);
    StringBuilder key = new StringBuilder("interface");
    for (Method method : methods) {
      key.append(' ').append(method.pkgPath).append('.').append(method.name);
      key.append(':').append(method.type().id);
    }
    return withMembers(key, TypeKind.INTERFACE, List.of(), List.copyOf(methods));
  }

  static boolean isBasic(TypeKind kind) {
    return kind.compareTo(TypeKind.COMPLEX128) <= 0
        || kind == TypeKind.STRING
        || kind == TypeKind.UNSAFE_POINTER;
  }

  private Type withMembers(
      StringBuilder key, TypeKind kind, List<Field> fields, List<Method> methods) {
    Type.Parts parts =
        new Type.Parts(List.of(), List.of(), false, 0, Direction.BOTH, fields, methods);
    return intern(key.toString(), kind, parts, null);
  }

  private Type composite(TypeKind kind, List<Type> components, long length, Direction direction) {
    String key = kind.goName + ids(components) + "/" + length + "/" + direction.ordinal();
    return intern(key, kind, Type.Parts.of(components, length, direction), null);
  }

  private synchronized Type intern(
      String key, TypeKind kind, Type.@Nullable Parts parts, @Nullable TypeDef definition) {
    Type type = interned.get(key);
    if (type == null) {
      int interfaceIndex = kind == TypeKind.INTERFACE ? interfaceCount++ : -1;
      type = new Type(this, interned.size(), interfaceIndex, kind, parts, definition);
      interned.put(key, type);
    }
    return type;
  }

  private List<Type> all(List<TypeDesc> descs) {
    List<Type> types = new ArrayList<>();
    for (TypeDesc desc : descs) {
      types.add(of(desc));
    }
    return types;
  }

  private static List<TypeDesc> describeAll(List<Type> types) {
    List<TypeDesc> descs = new ArrayList<>();
    for (Type type : types) {
      descs.add(describe(type));
    }
    return descs;
  }

  private static String ids(List<Type> types) {
    StringBuilder ids = new StringBuilder();
    for (Type type : types) {
      ids.append(' ').append(type.id);
    }
    return ids.toString();
  }

  private static TypeKind kindOf(TypeDesc underlying) {
    if (underlying instanceof TypeDesc.Basic basic) {
      return basic.kind();
    } else if (underlying instanceof TypeDesc.Struct) {
      return TypeKind.STRUCT;
    } else if (underlying instanceof TypeDesc.Interface) {
      return TypeKind.INTERFACE;
    } else if (underlying instanceof TypeDesc.Pointer) {
      return TypeKind.POINTER;
    } else if (underlying instanceof TypeDesc.Slice) {
      return TypeKind.SLICE;
    } else if (underlying instanceof TypeDesc.Array) {
      return TypeKind.ARRAY;
    } else if (underlying instanceof TypeDesc.Map) {
      return TypeKind.MAP;
    }
    return underlying instanceof TypeDesc.Chan ? TypeKind.CHAN : TypeKind.FUNC;
  }

  private static TypeDef errorDefinition() {
    TypeDesc.Func text =
        new TypeDesc.Func(List.of(), List.of(new TypeDesc.Basic(TypeKind.STRING)), false);
    TypeDesc methods = new TypeDesc.Interface(List.of(new TypeDesc.Method("Error", "", "", text)));
    return new TypeDef("error", "", "", "error", methods, List.of());
  }
}
