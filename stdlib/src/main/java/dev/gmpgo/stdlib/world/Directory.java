package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.ENAMETOOLONG;

import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A directory: the names that the run has met or changed, over those of the real one. */
public final class Directory extends Node {
  private static final int LONGEST_NAME = 255;

  /** The root is its own. */
  Directory parent = this;

  String name = "";

  private final World world;
  private final TreeMap<String, Node> entries = new TreeMap<>();

  /** The names about which the real directory has no more to say. */
  private final Set<String> settled = new HashSet<>();

  private boolean isAllSettled;

  Directory(World world, Status status, @Nullable String origin, Disk.Mount mount) {
    super(status, origin, mount);
    this.world = world;
    isAllSettled = origin == null;
  }

  @Nullable Node get(String entry) throws Failure {
    if (entry.equals("..")) {
      return parent;
    } else if (entry.isEmpty() || entry.equals(".")) {
      return this;
    }
    ENAMETOOLONG.when(entry.length() > LONGEST_NAME && !isRemoved());
    if (!isAllSettled && !settled.contains(entry)) {
      Node real = load(realPath(entry));
      settled.add(entry);
      if (real != null) {
        place(entry, real);
      }
    }
    return entries.get(entry);
  }

  private String realPath(String entry) {
    return "/".equals(origin) ? "/" + entry : origin + "/" + entry;
  }

  private @Nullable Node load(String path) throws Failure {
    if (mount == Disk.Mount.KERNEL) {
      throw Failure.unmodelled("use", path);
    }
    Status real = world.disk.status(path);
    if (real == null) {
      return null;
    } else if (real.kind() == Status.DIRECTORY) {
      return new Directory(
          world, real, path, real.device == status.device ? mount : world.disk.mount(path));
    }
    Node node =
        real.kind() == Status.PLAIN
            ? new PlainFile(world, real, path, mount)
            : new Node(real, path, mount);
    if (node.isLink()) {
      node.target = world.disk.target(path);
    }
    return real.links > 1 ? world.files.firstMet(node) : node;
  }

  /** Every entry but "." and "..". */
  NavigableMap<String, Node> all() throws Failure {
    if (!isAllSettled && origin != null) {
      if (mount == Disk.Mount.KERNEL) {
        throw Failure.unmodelled("list", origin);
      }
      for (String entry : world.disk.names(origin)) {
        get(entry);
      }
      isAllSettled = true;
      settled.clear();
    }
    return entries;
  }

  boolean isRemoved() {
    return status.links == 0;
  }

  boolean isMountPoint() {
    return status.device != parent.status.device;
  }

  /** Whether {@code node} is this directory, or one above it. */
  boolean isWithin(@Nullable Node node) {
    Directory at = this;
    while (at != node && at != at.parent) {
      at = at.parent;
    }
    return at == node;
  }

  /** After {@link #get} has found no such entry. */
  void add(String entry, Node node) throws Failure {
    world.reserve(World.OBJECT_BYTES);
    place(entry, node);
    noteChange(node, 1);
  }

  void remove(String entry, Node node) {
    world.free(node.origin == null ? World.OBJECT_BYTES : 0);
    entries.remove(entry);
    noteChange(node, -1);
  }

  private void place(String entry, Node node) {
    entries.put(entry, node);
    if (node instanceof Directory child) {
      child.parent = this;
      child.name = entry;
    }
  }

  /** A directory's ".." counts as a link, except on file systems that always say 1. */
  private void noteChange(Node node, int added) {
    status.links += node instanceof Directory && status.links > 1 ? added : 0;
    status.noteWrite(world.surroundings.now());
    node.status.changed = status.changed;
  }
}
