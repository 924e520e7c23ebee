package dev.gmpgo.vm.type;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An interned Go type. A defined type answers for its underlying one, which it links on demand. */
public final class Type {
  private static final byte IMPLEMENTS = 1;
  private static final byte LACKS = 2;

  public final TypeKind kind;

  /** How an array of this type stores it. */
  public final Element element;

  public final boolean isAggregate;

  /** Unique in the image, in order of first use, so not to be shown to a program. */
  public final int id;

  public final Types types;

  /** Null unless this is a defined type other than the basic ones. */
  public @Nullable TypeDef definition;

  /**
   * The function that each selector calls on an interface holding this type, by selector id. The
   * image fills and grows it.
   */
  public MethodBody[] dispatch = new MethodBody[0];

  /** Likewise their translations, for translated code. */
  public @Nullable Object[] entries = {};

  /** Numbers the interface types densely, to index {@link #verdicts}; -1 for the rest. */
  private final int interfaceIndex;

  /** The pointer to this type, kept by {@link Types} since reflect asks at each {@code Addr}. */
  volatile @Nullable Type pointer;

  /** A defined type takes those of its underlying one, when they are first wanted. */
  private @Nullable Parts parts;

  // From the parts, for reflect, which asks at each step into a value.
  private @Nullable Type elem;
  private Field @Nullable [] fieldArray;

  private @Nullable Type underlying;
  private @Nullable Storage storage;
  private @Nullable List<Method> methods;
  private @Nullable String text;
  private volatile @Nullable Map<String, MethodBody> adapters;
  private byte[] verdicts = new byte[0];

  /** What a type literal is made of. Each kind uses its own few components. */
  record Parts(
      List<Type> params,
      List<Type> results,
      boolean variadic,
      long length,
      TypeDesc.Direction direction,
      List<Field> fields,
      List<Method> methods) {

    /** For a map, {@code components} is the element and then the key. */
    static Parts of(List<Type> components, long length, TypeDesc.Direction direction) {
      return new Parts(components, List.of(), false, length, direction, List.of(), List.of());
    }
  }

  Type(
      Types types,
      int id,
      int interfaceIndex,
      TypeKind kind,
      @Nullable Parts parts,
      @Nullable TypeDef definition) {
    this.types = types;
    this.id = id;
    this.interfaceIndex = interfaceIndex;
    this.kind = kind;
    this.element = kind.element;
    this.isAggregate = kind.isAggregate();
    this.parts = parts;
    this.definition = definition;
  }

  /** The kind of slot that holds a value of this type. */
  public Kind slotKind() {
    return element.kind();
  }

  public boolean isReference() {
    return element == Element.REF;
  }

  public Type underlying() {
    if (definition == null) {
      return this;
    }
    Type known = underlying;
    if (known == null) {
      known = types.of(definition.underlying());
      underlying = known;
    }
    return known;
  }

  /** The element type of an array, channel, map, pointer or slice. */
  public Type elem() {
    Type known = elem;
    return known != null ? known : findElem();
  }

  public Type key() {
    return parts().params.get(1);
  }

  public long length() {
    return parts().length;
  }

  public TypeDesc.Direction direction() {
    return parts().direction;
  }

  public List<Field> fields() {
    return parts().fields;
  }

  public int fieldCount() {
    return fieldArray().length;
  }

  public Field field(int number) {
    return fieldArray()[number];
  }

  public List<Type> params() {
    return parts().params;
  }

  public List<Type> results() {
    return parts().results;
  }

  /** Of a func type, without the closure or the receiver. */
  public Signature signature() {
    List<String> structs = new ArrayList<>();
    structs.add(results().isEmpty() ? "" : results().get(0).storage().smallShape);
    for (Type param : params()) {
      structs.add(param.storage().smallShape);
    }
    return new Signature(kinds(params()), kinds(results()), structs);
  }

  private static String kinds(List<Type> types) {
    StringBuilder kinds = new StringBuilder();
    for (Type type : types) {
      kinds.append(type.slotKind().letter);
    }
    return kinds.toString();
  }

  public boolean isVariadic() {
    return parts().variadic;
  }

  /** As {@code reflect.Type.Name} gives it: empty for a type literal. */
  public String name() {
    if (definition != null) {
      return definition.name();
    }
    if (kind == TypeKind.UNSAFE_POINTER) {
      return "Pointer";
    }
    return Types.isBasic(kind) ? kind.goName : "";
  }

  public String pkgPath() {
    if (definition != null) {
      return definition.pkgPath();
    }
    return kind == TypeKind.UNSAFE_POINTER ? "unsafe" : "";
  }

  /** Sizes and the other facts about how values are held. */
  public Storage storage() {
    Storage known = storage;
    return known != null ? known : findStorage();
  }

  /** The functions by which reflect calls and makes funcs of this type, under names of its own. */
  public Map<String, MethodBody> adapters() {
    Map<String, MethodBody> known = adapters;
    if (known == null) {
      known = new ConcurrentHashMap<>();
      adapters = known;
    }
    return known;
  }

  /** The method set, promoted and unexported methods included, in {@link Method}'s order. */
  public List<Method> methods() {
    List<Method> known = methods;
    if (known == null) {
      known = kind == TypeKind.INTERFACE ? parts().methods : MethodSets.of(this, Map.of());
      methods = known;
    }
    return known;
  }

  public @Nullable Method method(String name, String pkgPath) {
    for (Method method : methods()) {
      if (method.isNamed(name, pkgPath)) {
        return method;
      }
    }
    return null;
  }

  public boolean implementsInterface(Type iface) {
    byte[] known = verdicts;
    int index = iface.interfaceIndex;
    if (index < known.length && known[index] != 0) {
      return known[index] == IMPLEMENTS;
    }
    return judge(iface);
  }

  /** The first method of {@code iface} that this type lacks, or has with another signature. */
  public @Nullable Method missingMethod(Type iface) {
    for (Method wanted : iface.methods()) {
      Method own = method(wanted.name, wanted.pkgPath);
      if (own == null || own.type() != wanted.type()) {
        return wanted;
      }
    }
    return null;
  }

  /** As {@code reflect.Type.String} and {@code %T} give it. */
  @Override
  public String toString() {
    String known = text;
    if (known == null) {
      known = TypeNames.of(this);
      text = known;
    }
    return known;
  }

  private boolean judge(Type iface) {
    boolean verdict = missingMethod(iface) == null;
    byte[] grown = Arrays.copyOf(verdicts, Math.max(verdicts.length, iface.interfaceIndex + 1));
    grown[iface.interfaceIndex] = verdict ? IMPLEMENTS : LACKS;
    verdicts = grown;
    return verdict;
  }

  void forgetMethods() {
    methods = null;
    verdicts = new byte[0];
    dispatch = new MethodBody[0];
    entries = new Object[0];
  }

  private Field[] fieldArray() {
    Field[] known = fieldArray;
    return known != null ? known : findFieldArray();
  }

  private Parts parts() {
    Parts known = parts;
    return known != null ? known : findParts();
  }

  // These are apart so that HotSpot inlines only the test, however many types were new at the
  // start.

  private Storage findStorage() {
    Storage found = definition == null ? new Storage(this) : underlying().storage();
    storage = found;
    return found;
  }

  private Type findElem() {
    Type found = parts().params.get(0);
    elem = found;
    return found;
  }

  private Field[] findFieldArray() {
    Field[] found = fields().toArray(new Field[0]);
    VarHandle.storeStoreFence();
    fieldArray = found;
    return found;
  }

  private Parts findParts() {
    Parts found = underlying().parts();
    parts = found;
    return found;
  }
}
