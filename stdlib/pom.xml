<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gmpgo</groupId>
    <artifactId>gmpgo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gmpgo-stdlib</artifactId>
  <description>Go's library, in Go over thin Java natives.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-vm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.18.1</version>
    </dependency>
  </dependencies>
</project>
