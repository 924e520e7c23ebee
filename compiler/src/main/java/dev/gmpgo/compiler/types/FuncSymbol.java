package dev.gmpgo.compiler.types;

import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, a method of a defined type, or a method of an interface. */
public final class FuncSymbol extends Symbol {
  private final FuncSymbol origin;
  private final @Nullable NamedType receiverBase;
  private @Nullable Boolean pointerReceiver;
  private @Nullable List<TypeParam> typeParams;

  /** The receiver base is null for a function and for a method of an interface. */
  public FuncSymbol(String name, GoPackage pkg, @Nullable NamedType receiverBase) {
    super(name, pkg);
    this.origin = this;
    this.receiverBase = receiverBase;
  }

  private FuncSymbol(FuncSymbol origin, @Nullable NamedType receiverBase) {
    super(origin.name(), origin.pkg());
    this.origin = origin;
    this.receiverBase = receiverBase;
    SourceFile source = origin.source();
    if (source != null) {
      setPlace(source, origin.pos());
    }
  }

  /** The symbol as declared: this one, unless it is a method of an instantiated type. */
  public FuncSymbol origin() {
    return origin;
  }

  /** The type that a concrete method belongs to, an instance if this symbol is instantiated. */
  public @Nullable NamedType receiverBase() {
    return receiverBase;
  }

  public boolean hasPointerReceiver() {
    if (receiverBase != null && origin.pointerReceiver == null) {
      origin.complete();
    }
    return Boolean.TRUE.equals(origin.pointerReceiver);
  }

  /**
   * The type parameters that the declared body is written in: a function's own, or those of a
   * method's receiver, which stand for the type arguments of {@link #receiverBase}.
   */
  public List<TypeParam> typeParams() {
    if (origin.typeParams == null) {
      origin.complete();
    }
    return origin.typeParams == null ? List.of() : origin.typeParams;
  }

  /** The signature. Only a checked program is sure to have one: {@link #type} may be invalid. */
  public FuncType signature() {
    return (FuncType) type();
  }

  public void setPointerReceiver(boolean pointerReceiver) {
    this.pointerReceiver = pointerReceiver;
  }

  public void setTypeParams(List<TypeParam> typeParams) {
    this.typeParams = List.copyOf(typeParams);
  }

  /** This interface method with another signature. */
  FuncSymbol withType(Type type) {
    FuncSymbol copy = new FuncSymbol(origin, null);
    copy.setType(type);
    return copy;
  }

  FuncSymbol instantiateFor(NamedType instance) {
    FuncSymbol copy = new FuncSymbol(this, instance);
    copy.setCompleter(new Instantiation(this, instance));
    return copy;
  }

  private record Instantiation(FuncSymbol declared, NamedType receiver) implements Completer {
    @Override
    public void complete(Symbol method) {
      Type generic = declared.type();
      boolean fits = declared.typeParams().size() == receiver.typeArgs().size();
      method.setType(
          fits
              ? Substitution.of(declared.typeParams(), receiver.typeArgs()).apply(generic)
              : BasicType.INVALID);
    }
  }
}
