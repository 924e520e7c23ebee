package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;

/** The value that a map has for a key. */
final class MapEntry extends Place {
  private final Type mapType;
  private final Node map;

  /** As the map carries it. */
  private final Node key;

  private MapEntry(FunctionLowering fn, Type mapType, Node map, Node key) {
    super(fn, ((MapType) mapType.underlying()).value());
    this.mapType = mapType;
    this.map = map;
    this.key = key;
  }

  static MapEntry of(Operand map, Operand key) {
    Type keyType = ((MapType) map.type.underlying()).key();
    Node carried = Layout.carried(Conversions.assigned(key, keyType).read(), keyType);
    return new MapEntry(map.fn, map.type, map.read(), carried);
  }

  @Override
  Node read() {
    return valueAt(map, lookUp(Op.MAP_FIND_W, op(Op.DUP)));
  }

  /** The value, and whether the map has the key. */
  Node readWithPresence() {
    Pins pins = new Pins(fn.body);
    Node kept = pins.keep(map, Kind.REF);
    Node entry = pins.keep(lookUp(Op.MAP_FIND_W, kept), Kind.WORD);
    pins.add(fn.borrowed(valueAt(kept, entry), type).value());
    return pins.then(op(Op.GE_I, entry, word(0)));
  }

  @Override
  Node write(Operand value) {
    Node stored = value.value();
    if (stored.isStable()) {
      return storeAt(map, lookUp(Op.MAP_INSERT_W, op(Op.DUP)), stored);
    }
    // Nothing may run, or panic, between making the entry and filling it.
    Pins pins = new Pins(fn.body);
    MapEntry pinned = pinShallow(pins);
    return pins.then(pinned.write(fn.owned(pins.keep(stored, kind()), type)));
  }

  /** Applies an operator that cannot panic, with a single search. */
  Node update(Operator operator, Operand right) {
    Pins pins = new Pins(fn.body);
    MapEntry pinned = pinShallow(pins);
    Operand kept = pins.keep(right);
    Node entry = pins.keep(pinned.lookUp(Op.MAP_INSERT_W, pinned.map), Kind.WORD);
    Operand old = fn.owned(valueAt(pinned.map, entry), type);
    return pins.then(storeAt(pinned.map, entry, Arithmetic.binary(operator, old, kept)));
  }

  @Override
  Node address() {
    throw new IllegalStateException("address of a map's entry");
  }

  @Override
  Place pin(Pins pins) {
    Node kept = pins.keep(map, Kind.REF);
    Node copy = fn.borrowed(key, keyType()).value();
    return new MapEntry(fn, mapType, kept, pins.keep(copy, Layout.carrierKind(keyType())))
        .denotedLike(this);
  }

  /** Pins without copying an aggregate key, which will do until something is assigned. */
  private MapEntry pinShallow(Pins pins) {
    Node kept = pins.keep(map, Kind.REF);
    MapEntry pinned =
        new MapEntry(fn, mapType, kept, pins.keep(key, Layout.carrierKind(keyType())));
    pinned.denotedLike(this);
    return pinned;
  }

  @Override
  Node value() {
    return fn.borrowed(read(), type).value();
  }

  @Override
  boolean isShared() {
    return true;
  }

  @Override
  boolean isFrozen() {
    return true;
  }

  private Type keyType() {
    return ((MapType) mapType.underlying()).key();
  }

  private Node lookUp(int wordOpcode, Node inMap) {
    return access(
        op(Layout.carrierOpcode(wordOpcode, keyType()), fn.describe(mapType), inMap, key));
  }

  private Node valueAt(Node inMap, Node entry) {
    Node value = op(Layout.carrierOpcode(Op.MAP_VALUE_W, type), inMap, entry);
    return isAggregate() ? op(Op.OR_ZERO, description(), value) : Layout.uncarried(value, type);
  }

  private Node storeAt(Node inMap, Node entry, Node value) {
    return op(
        Layout.carrierOpcode(Op.MAP_STORE_W, type), inMap, entry, Layout.carried(value, type));
  }
}
