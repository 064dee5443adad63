<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tryllmagic">
    <comment>tryllmagic game</comment>
    <sub-class-of type="application/json"/>
    <icon name="tryllmagic"/>
    <glob pattern="*.tryll"/>
  </mime-type>
</mime-info>
