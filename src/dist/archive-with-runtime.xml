<?xml version="1.0" encoding="UTF-8"?>
<!-- The archive for a player who has no Java. The runtime's licences are in its own legal/. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive-with-runtime</id>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
