package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes types as bytecode does, and defines those that no other unit is sure to. */
final class Descriptions {
  private final PackageLowering pkg;
  private final IdentityHashMap<Type, TypeDesc> described = new IdentityHashMap<>();
  private final Set<String> defined = new HashSet<>();
  private final Deque<NamedType> undefined = new ArrayDeque<>();

  Descriptions(PackageLowering pkg) {
    this.pkg = pkg;
  }

  TypeDesc of(Type type) {
    TypeDesc description = described.get(type);
    if (description == null) {
      description = describe(type);
      described.put(type, description);
    }
    return description;
  }

  /** Has the unit define the type. */
  void define(NamedType type) {
    if (defined.add(pkg.symbols.type(type))) {
      undefined.add(type);
    }
  }

  /** The next definition that the unit needs, or null if for now there is none. */
  @Nullable TypeDef nextDefinition() {
    NamedType type = undefined.poll();
    if (type == null) {
      return null;
    }
    List<TypeDef.Method> methods = new ArrayList<>();
    for (FuncSymbol method : type.methods()) {
      if (!method.name().equals("_")) {
        methods.add(
            new TypeDef.Method(
                method(method), method.hasPointerReceiver(), pkg.require(method, List.of())));
      }
    }
    GoPackage home = type.symbol().pkg();
    return new TypeDef(
        pkg.symbols.type(type),
        home.path(),
        home.name(),
        pkg.symbols.typeName(type),
        of(type.underlying()),
        methods);
  }

  private TypeDesc describe(Type type) {
    if (type == Universe.ERROR) {
      return TypeDesc.ERROR;
    } else if (type instanceof NamedType named) {
      if (!named.symbol().isPackageLevel() || !named.typeArgs().isEmpty()) {
        define(named);
      }
      return new TypeDesc.Named(pkg.symbols.type(named));
    } else if (type instanceof PointerType pointer) {
      return new TypeDesc.Pointer(of(pointer.element()));
    } else if (type instanceof SliceType slice) {
      return new TypeDesc.Slice(of(slice.element()));
    } else if (type instanceof ArrayType array) {
      return new TypeDesc.Array(of(array.element()), array.length());
    } else if (type instanceof MapType map) {
      return new TypeDesc.Map(of(map.key()), of(map.value()));
    } else if (type instanceof ChanType chan) {
      return new TypeDesc.Chan(direction(chan.dir()), of(chan.element()));
    } else if (type instanceof FuncType func) {
      return function(func);
    } else if (type instanceof StructType struct) {
      return struct(struct);
    } else if (type instanceof InterfaceType iface) {
      List<TypeDesc.Method> methods = new ArrayList<>();
      for (FuncSymbol method : iface.methods()) {
        methods.add(method(method));
      }
      return new TypeDesc.Interface(methods);
    }
    return new TypeDesc.Basic(Layout.typeKind(type));
  }

  private static TypeDesc.Direction direction(Expr.ChanDir dir) {
    return switch (dir) {
      case BOTH -> TypeDesc.Direction.BOTH;
      case SEND -> TypeDesc.Direction.SEND;
      case RECEIVE -> TypeDesc.Direction.RECEIVE;
    };
  }

  private TypeDesc struct(StructType struct) {
    List<TypeDesc.Field> fields = new ArrayList<>();
    for (StructField field : struct.fields()) {
      fields.add(
          new TypeDesc.Field(
              field.name(),
              Symbols.pkgPath(field.name(), field.pkg()),
              of(field.type()),
              StringConstant.of(field.tag()).latin1(),
              field.embedded()));
    }
    return new TypeDesc.Struct(fields);
  }

  private TypeDesc.Method method(FuncSymbol method) {
    String path = Symbols.pkgPath(method.name(), method.pkg());
    String pkgName = path.isEmpty() ? "" : method.pkg().name();
    return new TypeDesc.Method(method.name(), path, pkgName, function(method.signature()));
  }

  private TypeDesc.Func function(FuncType func) {
    return new TypeDesc.Func(all(func.params()), all(func.results()), func.isVariadic());
  }

  private List<TypeDesc> all(List<Type> types) {
    List<TypeDesc> descriptions = new ArrayList<>();
    for (Type type : types) {
      descriptions.add(of(type));
    }
    return descriptions;
  }
}
