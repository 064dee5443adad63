<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tryllmagic.tryllmagic</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>tryllmagic</name>
  <summary>Run AD&amp;D 2nd edition spellcasters at the table</summary>
  <description>
    <p>
      Keeps the spells, manna, gems and hit points of any number of casters under the Tryll and Xar`raj house rules.
      It shows the odds before a risky act, prints sheets and spell cards, and never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">tryllmagic.desktop</launchable>
  <provides>
    <binary>tryllmagic</binary>
    <mediatype>application/x-tryllmagic</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
