package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.ELOOP;
import static dev.gmpgo.stdlib.world.Fault.ENAMETOOLONG;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.ENOTDIR;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Follows paths, as path_resolution(7) says. A null start is the working directory. */
public final class Paths {
  private static final int PATH_MAX = 4096;
  private static final int MOST_LINKS = 40;

  private final World world;
  private final String firstDirectory;
  private @Nullable Directory root;
  private @Nullable Directory current;
  private int linksLeft;

  Paths(World world, String firstDirectory) {
    this.world = world;
    this.firstDirectory = firstDirectory;
  }

  public Node find(@Nullable Node start, String path, boolean follows) throws Failure {
    Entry entry = entry(start, path);
    return nodeAt(follows || entry.hasSlash() ? follow(entry) : entry);
  }

  static Node nodeAt(Entry entry) throws Failure {
    Node node = entry.existing();
    return entry.hasSlash() ? asDirectory(node) : node;
  }

  /** The last name is not looked at. */
  Entry entry(@Nullable Node start, String path) throws Failure {
    requireValid(path);
    Node from = path.startsWith("/") ? root() : start == null ? current() : start;
    linksLeft = MOST_LINKS;
    return walk(asDirectory(from), path);
  }

  static void requireValid(String path) throws Failure {
    ENOENT.when(path.isEmpty());
    ENAMETOOLONG.when(path.length() >= PATH_MAX);
  }

  /** Goes on from the latest {@link #entry}, to one that is no link. */
  Entry follow(Entry first) throws Failure {
    Entry entry = first;
    for (Node node = entry.node(); node != null && node.isLink(); node = entry.node()) {
      ELOOP.when(--linksLeft < 0);
      Entry next = walk(entry.directory(), node.target);
      entry = new Entry(next.directory(), next.name(), next.hasSlash() || entry.hasSlash());
    }
    return entry;
  }

  private Entry walk(Directory start, String path) throws Failure {
    Entry entry = new Entry(path.startsWith("/") ? root() : start, "", true);
    for (String name : path.split("/", -1)) {
      if (!name.isEmpty()) {
        Directory directory = asDirectory(follow(entry).existing());
        world.user().require(User.EXECUTE, directory.status);
        entry = new Entry(directory, name, path.endsWith("/"));
      }
    }
    return entry;
  }

  static Directory asDirectory(Node node) throws Failure {
    if (node instanceof Directory directory) {
      return directory;
    }
    throw ENOTDIR.failure();
  }

  private Directory root() throws Failure {
    if (root == null) {
      Status status = world.disk.status("/");
      if (status == null) {
        throw ENOENT.failure();
      }
      root = new Directory(world, status, "/", world.disk.mount("/"));
    }
    return root;
  }

  public Directory current() throws Failure {
    if (current == null) {
      current = asDirectory(find(root(), firstDirectory, true));
    }
    return current;
  }

  public void enter(Node node) throws Failure {
    Directory directory = asDirectory(node);
    world.user().require(User.EXECUTE, directory.status);
    current = directory;
  }

  public String nameOfCurrent() throws Failure {
    ENOENT.when(current().isRemoved());
    ArrayDeque<String> names = new ArrayDeque<>();
    for (Directory at = current(); at != at.parent; at = at.parent) {
      names.addFirst(at.name);
    }
    return "/" + String.join("/", names);
  }
}
