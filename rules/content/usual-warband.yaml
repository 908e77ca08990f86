# The Disciplines that fight where neither the table nor the map names a warband.
[kawal, mangangayaw, tigpana, mender]
